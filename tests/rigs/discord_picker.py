"""What a person fills in, in Discord's picker, to give a command that is under a row."""

from bot.commands.registry import DECLARED


def in_picker(name, args):
    """The row and the options for a command's typed name and arguments.

    `in_picker("language", {"code": "de"})` is `/settings action:language value:de`. A row that
    is already given with its `action` stays as it is.
    """
    command = DECLARED[name].command if name in DECLARED else None
    if command and command.name == command.under:
        choices = (each.command for each in DECLARED.values() if each.command.choice)
        shared = {
            arg.name
            for each in choices
            if each.under == name
            for arg in each.args
            if not each.is_switch
        }
        shared &= {arg.name for arg in command.args}
        args = {"value" if key in shared else key: given for key, given in args.items()}
    if not (command and command.under) or "action" in args:
        return name, args
    if not command.choice:
        return command.under, args
    if command.is_switch:
        return command.under, {**args, command.choice: True}
    assert args.keys() <= {"member", *(arg.name for arg in command.args)}
    value = " ".join(args[arg.name] for arg in command.args if arg.name in args)
    options = {"action": command.choice, "value": value, "member": args.get("member")}
    return command.under, {option: given for option, given in options.items() if given}
