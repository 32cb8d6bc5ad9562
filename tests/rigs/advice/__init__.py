"""Following all that the bot advises, from the place and the moment at which it is shown.

A reader is one person in one of the `situations`, who meets the bot at its `service` or on
`discord`. A `crawl` has them give some commands, and then take each step that they are shown.
"""
