"""Ask an installed site for one of everything that a wheel could have left out."""

import re
import sys
import time
import urllib.request

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def get(path: str) -> bytes:
    with OPENER.open(f"http://127.0.0.1:{sys.argv[1]}{path}", timeout=30) as reply:
        return bytes(reply.read())


for _ in range(120):
    try:
        get("/healthz")
        break
    except OSError:
        time.sleep(0.5)

page = get("/holdem/equity/?p=AsKs&p=QdJd").decode()
assert "Ваше эквити" in page, "the Russian catalogue is missing"
assert "62,72" in page, "the equity is wrong"
assets = re.findall(r'"(/static/[^"]+)"', page)
assert assets, "the page has no styles"
for asset in assets:
    assert re.search(r"\.[0-9a-f]{12}\.", asset), f"{asset} is not hashed"
    get(asset)
assert get("/preview/holdem/equity/").startswith(b"\x89PNG")
assert b"3.1.0" in get("/api/openapi.json")
assert b"iframe" in get("/embed.js")
for address in re.findall(r"<loc>https?://[^/]+(.*?)</loc>", get("/sitemap.xml").decode()):
    get(address)
print("The installed site serves every page.")
