package java.util.concurrent;

import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public interface ExecutorService extends Executor, AutoCloseable {
  void shutdown();
  List<Runnable> shutdownNow();
  boolean isShutdown();
  boolean isTerminated();
  boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException;
  void close();
  private <T> Future<T> started(FutureTask<T> task) {
    execute(task);
    return task;
  }
  default<T> Future<T> submit(Callable<T> task) { return started(new FutureTask<>(task)); }
  default<T> Future<T> submit(Runnable task, T result) { return started(new FutureTask<>(task, result)); }
  default Future<?> submit(Runnable task) { return submit(task, null); }
  default<T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
    List<Future<T>> all = new ArrayList<>();
    for (Callable<T> task : tasks) all.add(submit(task));
    for (Future<T> one : all) ((FutureTask<T>) one).handle((value, failure) -> null).join();
    return all;
  }
  default<T> T invokeAny(Collection<? extends Callable<T>> tasks)
      throws InterruptedException, ExecutionException {
    CompletableFuture<T> first = new CompletableFuture<>();
    AtomicInteger left = new AtomicInteger(tasks.size());
    List<Future<T>> all = new ArrayList<>();
    for (Callable<T> task : tasks) all.add(submit(task));
    for (Future<T> one : all)
      ((FutureTask<T>) one).whenComplete((value, failure) -> {
        if (failure == null)
          first.complete(value);
        else if (left.decrementAndGet() == 0)
          first.completeExceptionally(failure);
      });
    try {
      return first.get();
    } finally {
      all.forEach(one -> one.cancel(true));
    }
  }
}
