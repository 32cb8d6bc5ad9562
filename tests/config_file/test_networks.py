"""IRC addresses as clients write them, and the secrets in an [[irc]] section."""

import pytest

from bot.api.plan import StartError
from bot.config_file.command_line import add_address
from bot.config_file.loader import load

KEYED = (["#bj"], {"#bj": "sesame"})


@pytest.mark.parametrize(
    ("end", "channels", "keys"),
    [
        ("/#bj?key=sesame", *KEYED),
        ("/bj?key=sesame", *KEYED),
        ("/%23bj/?sesame", *KEYED),
        ("/#bj%20sesame", *KEYED),
        ("/#bj sesame", *KEYED),
        ("/bj,needkey?key=sesame", *KEYED),
        ("/?channel=%23bj&key=sesame", *KEYED),
        ("/#a,#b?key=,x+y%26z", ["#a", "#b"], {"#b": "x+y&z"}),
        ("/#bj/", ["#bj"], {}),
        ("#bj", ["#bj"], {}),
        ("/bj,ischannel,isserver,", ["#bj"], {}),
    ],
)
def test_channels_and_keys_in_an_address(end, channels, keys):
    network = add_address({}, f"ircs://host{end}", {})
    assert (list(network.channels), network.keys) == (channels, keys)
    assert "sesame" not in repr(network)


@pytest.mark.parametrize("start", ["irc://host:+6697", "IRCS://host", "ircs6://host:+6697"])
def test_tls_in_an_address(start):
    network = add_address({}, f"{start}/#bj", {})
    assert (network.tls, network.port) == (True, 6697)


@pytest.mark.parametrize(
    ("end", "cause"),
    [
        ("/#bj?pass=sesame", "HOLECARD_IRC_PASSWORD"),
        ("/#bj?kye=sesame", "only key=KEY"),
        ("/#bj?key=sesame,sesame", "more keys than channels"),
        ("/#bj?key=open%20sesame", "one word"),
        ("/bj,needkey", "needs a key"),
        ("/ann,isnick", "must look like"),
    ],
)
def test_no_part_of_an_address_is_dropped(end, cause):
    with pytest.raises(StartError, match=cause) as raised:
        load(None, [f"ircs://host{end}"], None, {})
    assert "sesame" not in str(raised.value)


def network_with(tmp_path, text, **environ):
    file = tmp_path / "config.toml"
    file.write_text(f'[[irc]]\nname = "home"\nhost = "host"\n{text}')
    return load(file, [], None, environ).networks[0]


def test_keys_come_from_the_file_or_the_environment(tmp_path):
    text = 'keys = { "#a" = 1234, "#b" = { env = "B_KEY" } }'
    assert network_with(tmp_path, text, B_KEY="sesame").keys == {"#a": "1234", "#b": "sesame"}


def test_a_fingerprint_as_openssl_prints_it(tmp_path):
    assert network_with(tmp_path, f'fingerprint = "{"AB:" * 31}AB"').fingerprint == "ab" * 32


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[table]]\nchannels = ["irc:home/#blackjack sesame"]', 'keys = { "#blackjack"'),
        ('[[table]]\nchannels = "irc:home/#blackjack?key=sesame"', 'keys = { "#blackjack"'),
        ('channels = ["#blackjack sesame"]', 'keys = { "#blackjack"'),
        ('keys = "sesame"', "keys: must look like"),
        ('keys = { "#a" = { env = "sesame" } }', "is not set"),
        ('key = "sesame"', "Did you mean keys"),
        ('on_connect = ["/msg Q AUTH dealer sesame"]', "on_connect: line 1"),
        (f'tls = false\nfingerprint = "{"ab" * 32}"', "needs tls"),
        ('client_certificate = "nowhere.pem"', "there is no file"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_quoted(tmp_path, text, cause):
    with pytest.raises(StartError, match=cause) as raised:
        network_with(tmp_path, text)
    assert "sesame" not in str(raised.value)
