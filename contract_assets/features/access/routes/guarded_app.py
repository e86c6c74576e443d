"""A FastAPI application whose every route is behind the login and the security headers."""

from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

from contract_assets.features.access.routes.gate import Gate, answer_failure
from contract_assets.features.access.routes.login import router
from contract_assets.features.access.rules.policy import APP, Policy, role_needed
from contract_assets.messages.failures import Failure
from contract_assets.web.guards import SecurityHeaders

_BEARER = {"type": "http", "scheme": "bearer", "description": "Made by `contracts user token add NAME`."}
_ERROR = {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorBody"}}}


class GuardedApp(FastAPI):
    def __init__(self, *, login: bool, policy: Policy = APP, **options: Any) -> None:
        """Without `login`, the gate turns the login on when it first finds a user."""
        super().__init__(**options)
        self.state.login, self.state.policy = login, policy
        self.include_router(router)

    def build_middleware_stack(self) -> ASGIApp:
        """Put the guards outermost, so that they also cover other middleware and the 500 response."""
        self.add_exception_handler(Failure, answer_failure)
        inner = super().build_middleware_stack()
        return SecurityHeaders(Gate(inner, self.state.policy))

    def openapi(self) -> dict[str, Any]:
        """The OpenAPI schema, with the bearer scheme and the role that each operation needs."""
        schema = super().openapi()
        schema.setdefault("components", {})["securitySchemes"] = {"token": _BEARER}
        for path, operations in schema["paths"].items():
            for method, operation in operations.items():
                if role := role_needed(method.upper(), path):
                    operation["security"] = [{"token": []}] if self.state.login else [{"token": []}, {}]
                    operation["x-role"] = role.value
                    operation["responses"] |= {
                        "401": {"description": "`login_required` or `invalid_token`.", "content": _ERROR},
                        "403": {"description": f"`role_too_low`: it needs {role}.", "content": _ERROR},
                    }
        return schema
