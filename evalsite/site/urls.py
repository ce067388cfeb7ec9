from django.contrib import admin
from django.urls import path

from evalsite.site import views

urlpatterns = [
    path("admin/i/<str:token>", views.new_login, name="new_login"),  # logs and referrers lose what follows /i/
    path("admin/jobs/<int:pk>", admin.site.admin_view(views.job), name="job"),
    path("admin/reach/<str:proof>", views.outside_visit, name="outside_visit"),
]
