from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView

from evalsite.results.views import downloads, page
from evalsite.runtime.health import health
from evalsite.studies.pages import errors

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index")),
    path("", include("evalsite.studies.pages.urls")),
    path("api/v1/", include("evalsite.studies.rest.urls")),
    path("api/v1/", include("evalsite.results.views.rest")),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerView.as_view(url_name="schema"), name="api_docs"),
    path("health", health),
    path("health/replies", health, {"needs_workers": True}),
    path("i18n/", include("django.conf.urls.i18n")),
    path("admin/exports/<slug:slug>", admin.site.admin_view(downloads.download), name="download_export"),
    path("admin/payments/<slug:slug>", admin.site.admin_view(downloads.download_payments), name="download_payments"),
    path(
        "admin/invitations/<slug:slug>/<slug:batch>",
        admin.site.admin_view(downloads.download_invitations),
        name="download_invitations",
    ),
    path("admin/results/<slug:slug>", admin.site.admin_view(page.results), name="results"),
    path("", include("evalsite.site.urls")),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
