"""The puzzle's recap on a real server."""


async def test_it_is_short_and_highlights_nobody(open_table, one_puzzle):
    dealer, ann, bob = await open_table("ann bob", colour=False)
    for player in (ann, bob):
        for said in ("!puzzle", *["!puzzle stand"] * 5):
            await dealer.play((player, said))
    before = len(ann.heard())
    await dealer.wait(21 * 3600, ann, bob)
    recap = ann.heard()[before:]
    assert "Yesterday's puzzle: 2 played" in recap[0] and len(recap) <= 3
    assert "ann" not in recap[0] and "ann and bob" in recap[0].replace("\N{ZERO WIDTH SPACE}", "")
    assert recap[-1].endswith("!puzzle opens today's.")
