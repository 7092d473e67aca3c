from django.views.decorators.cache import cache_control

MAX_AGE = 300
cached = cache_control(public=True, max_age=MAX_AGE)
