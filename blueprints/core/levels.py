"""How advanced an exam is."""

from enum import StrEnum


class Level(StrEnum):
    ASSOCIATE = "associate"
    PROFESSIONAL = "professional"
