"""Every route of clubs."""

from aiohttp.web import get, post

from mudan.server.http.api.clubs import diary, entering, games, page, people, scoring
from mudan.server.http.api.clubs.caller import guarded

_CLUB = "/api/clubs/{club}"

routes = [
    get("/api/me/clubs", page.own_clubs),
    get("/api/me/clubs.json", page.export),
    post("/api/clubs", entering.found),
    post("/api/clubs/invitation", entering.look),
    post("/api/clubs/join", entering.join),
    post("/api/clubs/recover", entering.recover),
    get(_CLUB, guarded("member", page.show)),
    post(_CLUB + "/name", guarded("owner", people.rename_club)),
    post(_CLUB + "/close", guarded("owner", people.close)),
    get(_CLUB + "/invitation", guarded("host", entering.invitation)),
    post(_CLUB + "/invitation", guarded("owner", entering.replace_invitation)),
    post(_CLUB + "/recovery-code", guarded("member", entering.recovery_code)),
    post(_CLUB + "/own-name", guarded("member", people.rename_self)),
    post(_CLUB + "/leave", guarded("member", people.leave)),
    post(_CLUB + "/guests", guarded("host", people.add_guest)),
    get(_CLUB + "/members/{member}", guarded("member", scoring.record)),
    post(_CLUB + "/members/{member}/link", guarded("host", entering.member_link)),
    post(_CLUB + "/members/{member}/combine", guarded("host", people.combine)),
    post(_CLUB + "/members/{member}/role", guarded("owner", people.set_role)),
    post(_CLUB + "/members/{member}/remove", guarded("owner", people.remove)),
    post(_CLUB + "/meetings", guarded("host", diary.add)),
    post(_CLUB + "/meetings/{meeting}", guarded("host", diary.change)),
    post(_CLUB + "/meetings/{meeting}/cancel", guarded("host", diary.cancel)),
    post(_CLUB + "/meetings/{meeting}/reply", guarded("member", diary.reply)),
    get(_CLUB + "/meetings/{meeting}/event.ics", guarded("member", diary.calendar)),
    post(_CLUB + "/rooms", guarded("host", games.open_room)),
    post(_CLUB + "/tables/{activity}/unlist", guarded("host", games.unlist)),
    post(_CLUB + "/rules", guarded("host", games.save_rules)),
    post(_CLUB + "/rules/{rules}/delete", guarded("host", games.drop_rules)),
    post(_CLUB + "/seasons", guarded("host", scoring.begin_season)),
    get(_CLUB + "/seasons/{season}", guarded("member", scoring.standings)),
    post(_CLUB + "/seasons/{season}", guarded("host", scoring.change_season)),
    post(_CLUB + "/seasons/{season}/delete", guarded("host", scoring.drop_season)),
    get(_CLUB + "/seasons/{season}/standings.csv", guarded("member", scoring.standings_sheet)),
    get(_CLUB + "/results", guarded("member", scoring.past_results)),
    post(_CLUB + "/results", guarded("host", scoring.enter_result)),
    post(_CLUB + "/results/{result}", guarded("host", scoring.correct_result)),
]
