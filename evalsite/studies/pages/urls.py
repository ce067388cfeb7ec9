from django.urls import include, path

from evalsite.studies.pages import calendar, chat, joining, own_data, steps

own_pages = [
    path("", steps.current, name="current"),
    path("consent", joining.pilot_consent, name="pilot_consent"),
    path("link", joining.private_link, name="private_link"),
    path("leave", joining.leave, name="leave"),
    path("data", own_data.overview, name="own_data"),
    path("data.json", own_data.download, name="download_data"),
    path("report", own_data.report, name="report"),
    path("mail", own_data.mail, name="mail"),
    path("advance", steps.advance, name="advance"),
    path("answer-and-advance", steps.answer_and_advance, name="answer_and_advance"),
    path("back", steps.act, {"action": "go_back"}, name="go_back"),
    path("skip", steps.act, {"action": "skip"}, name="skip_item"),
    path("end-chat", steps.act, {"action": "end_chat"}, name="end_chat"),
    path("skip-wait", steps.skip_wait, name="skip_wait"),
    path("next-session.ics", calendar.next_session, name="calendar"),
    path("forms/<slug:form_id>", steps.save_answer, name="save_answer"),
    path("chats/<slug:chat_id>", chat.tail, name="tail"),
    path("chats/<slug:chat_id>/older", chat.older, name="older"),
    path("chats/<slug:chat_id>/earlier", chat.earlier, name="earlier"),
    path("chats/<slug:chat_id>/send", chat.send, name="send"),
    path("chats/<slug:chat_id>/retry", chat.retry, name="retry"),
]

urlpatterns = [
    path("s/<slug:slug>/", joining.consent, name="consent"),
    path("s/<slug:slug>/back", joining.come_back, name="come_back"),
    path("i/<slug:token>", joining.invitation, name="invitation"),
    path("no-mail/<slug:key>", own_data.no_mail, name="no_mail"),
    path("r/<slug:token>", joining.resume, name="resume"),
    path("p/<slug:code>/", include(own_pages)),
]
