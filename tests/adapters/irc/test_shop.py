async def test_a_title_is_bought_and_reaches_the_board_without_its_colours(open_table):
    dealer, boss, ann = await open_table(
        "boss ann", admins=("mask:boss!*@*",), table={"rules": "lounge"}
    )
    await dealer.play((boss, "!admin shop add \x02High\x02 \x03Roller 300 7d"), (ann, "!shop"))
    await dealer.play((ann, "!buy 1"), (ann, "!top cash"))
    await dealer.wait(5, ann)
    heard = "\n".join([*ann.heard(), *ann.heard(private=True)]).replace("\u200b", "")
    assert "1. High Roller 300 cash (for 7 days)" in heard
    assert "have 700 cash left" in heard and "ann “High Roller” 700" in heard
