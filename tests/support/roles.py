"""Logins with one of the ready roles."""

from django.contrib.auth.models import User
from django.test import Client

from evalsite.site import logins


def role_client(role, *studies):
    user = User.objects.create_user(role.value)
    logins.set_role(user, role)
    user.studies.add(*studies)
    client = Client()
    client.force_login(user)
    return client
