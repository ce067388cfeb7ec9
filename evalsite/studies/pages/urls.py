from django.urls import include, path

from evalsite.studies.pages import calendar, chat, joining, steps

own_pages = [
    path("", steps.current, name="current"),
    path("consent", joining.pilot_consent, name="pilot_consent"),
    path("link", joining.private_link, name="private_link"),
    path("leave", joining.leave, name="leave"),
    path("advance", steps.advance, name="advance"),
    path("back", steps.go_back, name="go_back"),
    path("skip", steps.skip_item, name="skip_item"),
    path("skip-wait", steps.skip_wait, name="skip_wait"),
    path("next-session.ics", calendar.next_session, name="calendar"),
    path("forms/<slug:form_id>", steps.save_answer, name="save_answer"),
    path("chats/<slug:chat_id>", chat.tail, name="tail"),
    path("chats/<slug:chat_id>/send", chat.send, name="send"),
    path("chats/<slug:chat_id>/retry", chat.retry, name="retry"),
]

urlpatterns = [
    path("s/<slug:slug>/", joining.consent, name="consent"),
    path("r/<slug:token>", joining.resume, name="resume"),
    path("p/<slug:code>/", include(own_pages)),
]
