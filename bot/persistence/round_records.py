from bot.persistence.records import decode_round, pack

__all__ = ["decode_round", "pack"]
