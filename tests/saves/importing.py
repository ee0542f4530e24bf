from companion.referee.archive import GameImport


def import_game(store, text, find):
    job = GameImport(text, find)
    list(job.check())
    return job.keep(store)
