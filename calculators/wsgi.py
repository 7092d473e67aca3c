import gc
import os

# Requests are the unit of parallelism; a BLAS thread pool in each worker would only compete with them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calculators.settings")

from django.core.wsgi import get_wsgi_application

from calculators.web.site.warm_up import warm_up
from calculators.web.transport.memory import give_back_memory

application = get_wsgi_application()
warm_up()
give_back_memory()
gc.freeze()  # what is loaded now stays shared between the workers, and out of every later collection
