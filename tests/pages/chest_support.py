API, PAGE = "/api/loot/chest/", "/loot/chest/"
BOSS = (
    "Босс;Золото;всегда;5-15;1\nБосс;Добыча;всегда;2-4\nДобыча;ничего;70\nДобыча;Зелье;25;1-2;20\nДобыча;Редкое;5\n"
    "Редкое;Корона;1;;900\nРедкое;Меч;9;;150"
)


def ask(client, table, **inputs):
    return client.post(API, {"table": table, **inputs})


def read_as(reply):
    assert reply.status_code == 200, reply.json()
    return reply.json()["inputs"]["table"]


def drops(reply):
    """Each item's chance and mean amount, to 12 places."""
    assert reply.status_code == 200, reply.json()
    return {
        item["name"]: (round(item["chance"], 12), round(item["mean"], 12)) for item in reply.json()["result"]["items"]
    }


def refusal(reply):
    """The field, the code and the message."""
    assert reply.status_code == 422, reply.json()
    ((field, (message,)),) = reply.json()["errors"].items()
    return field, reply.json()["codes"][field][0], " ".join(message.split())
