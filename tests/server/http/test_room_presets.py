from mudan.text import catalogue


def test_every_preset_opens_a_room_and_is_explained(server):
    host = server.player("Ann")
    for form in host.get("/api/games")["games"]:
        assert len(form["room_presets"]) == 3
        for name, preset in form["room_presets"].items():
            game = form["settings"]["game"] | preset["rules"]
            settings = form["settings"] | preset["settings"] | {"game": game}
            socket = host.connect(host.post("/api/rooms", **settings))
            assert socket.messages[0]["setup"]["settings"] == settings
            assert {f"preset.{name}", f"preset.{name}.{form['game']}"} <= catalogue("en").keys()


def test_the_form_is_told_how_many_a_stripped_deck_seats(server):
    limits = {
        form["game"]: form["seat_limits"] for form in server.player().get("/api/games")["games"]
    }
    assert limits["zhajinhua"] == {"lowest_rank": {"8": 9, "9": 8, "10": 6}}
    assert limits["holdem"] == {}
