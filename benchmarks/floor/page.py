"""The floor: session sign-in, three indexed queries and 20 rows."""

from django.urls import path
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.renderers import TemplateHTMLRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.floor.models import Row


class Page(APIView):
    authentication_classes = [SessionAuthentication]
    permission_classes = [IsAuthenticated]
    renderer_classes = [TemplateHTMLRenderer]

    def get(self, request: Request, pk: int) -> Response:
        own = Row.objects.filter(owner=request.user.pk or 0)
        page = {"chosen": Row.objects.get(pk=pk), "count": own.count(), "rows": list(own.order_by("pk")[:20])}
        return Response(page, template_name="floor.html")


urlpatterns = [path("rows/<int:pk>/", Page.as_view())]
