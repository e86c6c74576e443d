from decimal import Decimal

import pytest

from contract_assets.settings import SettingError, load_settings, settings_from
from contract_assets.settings.destinations import destinations


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PRESCREEN_CONFIDENCE_THRESHOLD", "75"),
        ("PRESCREEN_CONFIDENCE_THRESHOLD", "nan"),
        ("PRESCREEN_HIGH_VALUE_THRESHOLD", "100,000"),
        ("PRESCREEN_HIGH_VALUE_THRESHOLD_USD", "-1"),
        ("PRESCREEN_AUTO_APPROVE", "maybe"),
        ("PRESCREEN_AUTO_APROVE", "true"),
        ("CONTRACTS_MAX_ATTEMPTS", "0"),
        ("CONTRACTS_DATABASE_URL", "mysql://legal:hunter2@db/contracts"),
        ("CONTRACTS_S3_ENDPOINT_URL", "minio:9000"),
        ("CONTRACTS_S3_ENDPOINT_URL", "http://my_minio:9000"),
        ("CONTRACTS_DATABASE_URL", "postgresql://legal:hunter2@db:543x/contracts"),
        ("CONTRACTS_HOME", "~no-such-user/contracts"),
        ("CONTRACTS_HOME", "/tmp/what?/contracts"),
        ("CONTRACTS_HOME", __file__),
        ("CONTRACTS_RULES_FOLDER", "/no/such/folder"),
        ("CONTRACTS_WEBHOOK_URL", "https://legal:hunter2/x@hooks.example/in"),
        ("CONTRACTS_WEBHOOK_URL", "hooks.example/in"),
        ("CONTRACTS_BUCKET", "legal"),
        ("CONTRACTS_DB_PORT", "5432"),
        ("PRESCREEN_THRESHOLD", "0.5"),
        ("PRESCREEN_HIGH_VALUE_THRESHOLD_DOLLARS", "5"),
        ("CONTRACT_HOME", "/srv/contracts"),
        ("CONTRATCS_HOME", "/srv/contracts"),
        ("contracts_home", "/srv/contracts"),
        ("PRESCREN_AUTO_APPROVE", "false"),
        ("S3_SERVERSIDE_ENCRYPTION", "true"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not_repeated(name, value):
    with pytest.raises(SettingError, match=f"^{name}: ") as raised:
        settings_from({name: value})
    assert "hunter2" not in str(raised.value)


def test_values_as_people_type_them():
    settings = settings_from(
        {
            "PRESCREEN_HIGH_VALUE_THRESHOLD": "1 500 000",
            "PRESCREEN_HIGH_VALUE_THRESHOLD_USD": "20000.50",
            "PRESCREEN_AUTO_APPROVE": " Yes ",
            "CONTRACTS_LLM_MODEL": "",
            "CONTRACTS_OUR_NAMES": "ООО «Берёзовый двор»; Birch Yard, Inc.;",
            "CONTRACTS_DATABASE_URL": "postgres://legal:p:w@[::1]:5432/contracts?sslmode=require",
            "CONTRACTS_SERVICE_HOST": "set by an orchestrator",
        }
    )
    assert settings.routing.high_value_threshold == 1_500_000
    assert settings.routing.high_value_by_currency == {"USD": Decimal("20000.50")}
    assert (settings.auto_approve, settings.llm_model, settings.on_postgres) == (True, None, True)
    assert settings.our_side.names == ("ООО «Берёзовый двор»", "Birch Yard, Inc.")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CONTRACTS_PORT", "tcp://10.0.0.7:8000"),
        ("CONTRACTS_PORT_8000_TCP_ADDR", "10.0.0.7"),
        ("CONTRACTS_SERVICE_PORT_HTTP", "8000"),
        ("CONTRACTS_DB_SERVICE_HOST", "10.0.0.8"),
        ("CONTRACTS_DB_PORT", "tcp://10.0.0.8:5432"),
        ("CONTRACTS_DB_PORT_5432_TCP", "tcp://10.0.0.8:5432"),
        ("CONTRACT_ADDRESS", "0x1f"),
        ("CONTRACT_NAME", "Token"),
        ("OPENAI_API_KEY_2", "key"),
        ("OPENAI_BASE_URL", "not an address, and no model is set"),
    ],
)
def test_other_programs_variables_are_left_alone(name, value):
    assert settings_from({name: value}) == settings_from({})


@pytest.mark.parametrize("model", ["CONTRACTS_LLM_MODEL", "PRESCREEN_LLM_MODEL"])
@pytest.mark.parametrize(
    "address", [{}, {"OPENAI_API_BASE": "http://127.0.0.1:9/v1"}, {"OPENAI_BASE_URL": "localhost:8080"}]
)
def test_a_model_needs_its_servers_address(model, address):
    with pytest.raises(SettingError, match=r"^OPENAI_BASE_URL: "):
        settings_from({model: "large", "OPENAI_API_KEY": "key", **address})


def test_the_shell_wins_over_the_file_unless_its_variable_is_empty(home):
    home.file(".env", b"CONTRACTS_HOME=archive\nCONTRACTS_WORKERS=3\n")
    home.set(CONTRACTS_HOME="", CONTRACTS_WORKERS="5")
    settings = load_settings()
    assert (settings.home, settings.workers) == (home.folder / "archive", 5)


def test_every_destination_is_named_without_its_secrets():
    assert destinations(settings_from({"CONTRACTS_HOME": "/srv/legal", "OPENAI_API_KEY": "key"})) == [
        "Documents stay on this machine, in /srv/legal."
    ]
    everywhere = {
        "CONTRACTS_HOME": "/srv/legal",
        "CONTRACTS_DATABASE_URL": "postgresql://legal:hunter2@db:5432/contracts?password=hunter2",
        "CONTRACTS_S3_BUCKET": "legal",
        "CONTRACTS_S3_ENDPOINT_URL": "http://minio:9000",
        "PRESCREEN_LLM_MODEL": "small",
        "OPENAI_BASE_URL": "https://llm_1.example/v1?api-key=hunter2",
        "CONTRACTS_WEBHOOK_URL": "https://legal:hunter2@hooks.example/hunter2@x",
    }
    assert destinations(settings_from(everywhere)) == [
        "The home is /srv/legal.",
        "Files go to the bucket legal at http://minio:9000.",
        "Text and results go to the database at postgresql://db:5432.",
        "Text goes to small at https://llm_1.example.",
        "Due obligations go to the webhook at https://hooks.example.",
    ]
