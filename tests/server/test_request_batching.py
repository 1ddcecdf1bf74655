import asyncio
import threading

from qa_pipeline.server.batching import QueueTimeoutError, RequestBatcher


def process_while_busy(jobs, delay=0.0, queue_timeout=60.0, **arguments):
    """Queue the (function, item) `jobs` behind a busy worker, and return results or errors."""
    batcher = RequestBatcher(1, queue_timeout, **arguments)
    released = threading.Event()

    async def submit_jobs():
        blocking_job = (lambda items: [released.wait(60)], None)
        tasks = [asyncio.create_task(batcher.process_item(*job)) for job in [blocking_job, *jobs]]
        await asyncio.sleep(delay)
        released.set()
        return await asyncio.gather(*tasks, return_exceptions=True)

    return asyncio.run(submit_jobs())[1:]


def list_batch(items):
    return [items] * len(items)


def sum_batch(items):
    return [sum(items)] * len(items)


def test_queued_jobs_with_one_function_share_a_batch_up_to_its_size():
    jobs = [(list_batch, 1), (sum_batch, 10), (list_batch, 2), (sum_batch, 20), (list_batch, 3)]
    assert process_while_busy(jobs, max_batch_size=2) == [[1, 2], 30, [1, 2], 30, [3]]


def test_failing_job_does_not_fail_its_batch():
    def invert_batch(items):
        return [1 / item for item in items]

    first, second, third = process_while_busy([(invert_batch, item) for item in (2, 0, 4)])
    assert (first, type(second), third) == (0.5, ZeroDivisionError, 0.25)


def test_job_past_the_queue_timeout_is_not_run():
    (result,) = process_while_busy([(list_batch, 1)], delay=0.2, queue_timeout=0.1)
    assert isinstance(result, QueueTimeoutError)
