"""The pages of funds and investors, and the API that reads and changes the register."""

from contract_assets.features.funds.routes import acting, api, investor_pages, pages

ROUTERS = (api.router, acting.router, pages.router, investor_pages.router)
