from bot.persistence import files


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def spoil(path, table):
    with files.read_only(path) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    overwrite(path, (page - 1) * 4096, b"\xff" * 4096)
