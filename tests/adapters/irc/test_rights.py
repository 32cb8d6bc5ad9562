from bot.api.commands import Role
from bot.table_service import TableService


async def test_every_admin_and_owner_command_is_refused_to_an_operator_with_an_admins_nick(
    open_table,
):
    dealer, boss = await open_table("boss", admins=("account:boss", "mask:boss!*@staff.test"))
    for command in TableService.commands:
        if command.role is not Role.ANYONE:
            typed = " ".join([command.name, *((arg.choices or ["1"])[0] for arg in command.args)])
            refusal = "Nobody owns|cannot own" if command.role is Role.OWNER else "admins may"
            boss.say(f"!{typed}")
            await boss.hears(refusal)
            boss.whisper(typed)
            await boss.hears(refusal, private=True)
    assert dealer.books() == {}
