from django import template
from django.utils import translation

from evalsite.studies.spec import texts

register = template.Library()


@register.simple_tag
def page_language() -> str:
    return (translation.get_language() or "").partition(texts.OWN)[0]
