"""Lessons' images, and the sandbox that draws their diagrams."""

from csp.constants import NONCE, NONE, SELF, UNSAFE_INLINE
from csp.decorators import csp
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.decorators import method_decorator
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from courses import images
from courses.core.images import SVG
from courses.core.lesson import Image
from courses.models import ImageFile
from courses.serializers.editing import ImageUpload
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Screen
from eightseats.foundation.schema import api


class LessonImages(Screen):
    role = Role.AUTHOR

    @api(Image, takes=ImageUpload, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Store an image. A lesson shows it once the result is among its `images`."""
        return self.show("courses/editor/uploaded.html", images.store_image(**self.valid(ImageUpload)), status=201)


# Inside an <img> an SVG runs no script. Opened by its address it is a download, and sandboxed besides.
@method_decorator(csp({"default-src": [NONE], "style-src": [UNSAFE_INLINE], "sandbox": True}), name="dispatch")
class LessonImage(Screen):
    queryset = ImageFile.objects.all()
    lookup_field = "digest"

    @extend_schema(responses={(200, "image/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, digest: str) -> HttpResponse:
        """An image of a lesson."""
        image = self.get_object()
        headers = {"Content-Disposition": "attachment"} if image.media_type == SVG else {}
        return HttpResponse(bytes(image.data), content_type=image.media_type, headers=headers)


# Mermaid lays a diagram out with inline styles. It may do so here, in a frame with no origin, cookies or network.
@csp(
    {
        "default-src": [NONE],
        "script-src": [NONCE],
        "style-src": [UNSAFE_INLINE],
        "base-uri": [NONE],
        "form-action": [NONE],
        "frame-ancestors": [SELF],
        "sandbox": ["allow-scripts"],
    }
)
@xframe_options_sameorigin
@require_safe
@login_required
def diagram_frame(request: HttpRequest) -> HttpResponse:
    return render(request, "courses/diagram_frame.html")
