package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.*;

public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
  private static final Executor OWN_THREAD = task -> {
    Thread thread = new Thread(task, "ForkJoinPool.commonPool-worker-1");
    thread.setDaemon(true);
    thread.start();
  };
  private final List<Runnable> dependents = new ArrayList<>();
  private boolean done;
  private T value;
  private Throwable failure;
  private boolean settle(T value, Throwable failure) {
    synchronized (this) {
      if (done) return false;
      this.value = value;
      this.failure = failure;
      done = true;
      notifyAll();
    }
    dependents.reversed().forEach(Runnable::run);
    return true;
  }
  private static CompletionException wrapped(Throwable e) {
    return e instanceof CompletionException known ? known : new CompletionException(e);
  }
  private void whenDone(Runnable action) {
    synchronized (this) {
      if (!done) {
        dependents.add(action);
        return;
      }
    }
    action.run();
  }
  private void settleWith(Supplier<? extends T> step) {
    try {
      complete(step.get());
    } catch (Throwable e) {
      completeExceptionally(wrapped(e));
    }
  }
  private <U> CompletableFuture<U> then(Supplier<? extends U> step) {
    CompletableFuture<U> next = new CompletableFuture<>();
    whenDone(() -> next.settleWith(step));
    return next;
  }
  private T result() {
    if (failure != null) throw wrapped(failure);
    return value;
  }
  public static <U> CompletableFuture<U> completedFuture(U value) {
    return supplyAsync(() -> value, Runnable::run);
  }
  public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
    CompletableFuture<U> future = new CompletableFuture<>();
    future.completeExceptionally(failure);
    return future;
  }
  public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task) {
    return supplyAsync(task, OWN_THREAD);
  }
  public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task, Executor executor) {
    CompletableFuture<U> future = new CompletableFuture<>();
    executor.execute(() -> future.settleWith(task));
    return future;
  }
  public static CompletableFuture<Void> runAsync(Runnable task) { return runAsync(task, OWN_THREAD); }
  public static CompletableFuture<Void> runAsync(Runnable task, Executor executor) {
    return supplyAsync(() -> {
      task.run();
      return null;
    }, executor);
  }
  public static CompletableFuture<Void> allOf(CompletableFuture<?>... all) {
    CompletableFuture<Void> joined = completedFuture(null);
    for (CompletableFuture<?> one : all) joined = joined.thenCombine(one, (a, b) -> null);
    return joined;
  }
  public boolean complete(T result) { return settle(result, null); }
  public boolean completeExceptionally(Throwable e) { return settle(null, e); }
  public boolean cancel(boolean interrupt) { return settle(null, new CancellationException()); }
  public synchronized boolean isDone() { return done; }
  public synchronized boolean isCancelled() { return failure instanceof CancellationException; }
  public synchronized boolean isCompletedExceptionally() { return failure != null; }
  public synchronized T join() {
    TimeUnit.awaitUninterruptibly(this, this::isDone);
    if (failure instanceof CancellationException e) throw e;
    return result();
  }
  public T getNow(T otherwise) { return isDone() ? join() : otherwise; }
  public synchronized T get() throws InterruptedException, ExecutionException {
    while (!done) wait();
    if (failure == null || isCancelled()) return join();
    throw new ExecutionException(failure instanceof CompletionException ? failure.getCause() : failure);
  }
  public synchronized T get(long time, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    if (!unit.await(this, time, this::isDone)) throw new TimeoutException();
    return get();
  }
  public CompletableFuture<T> toCompletableFuture() { return this; }
  public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> f) {
    return then(() -> f.apply(result()));
  }
  public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f) {
    return thenApplyAsync(f, OWN_THREAD);
  }
  public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f, Executor executor) {
    return thenCompose(x -> supplyAsync(() -> f.apply(x), executor));
  }
  public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
    return thenApply(x -> {
      action.accept(x);
      return null;
    });
  }
  public CompletableFuture<Void> thenRun(Runnable action) { return thenAccept(x -> action.run()); }
  public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> f) {
    CompletableFuture<U> next = new CompletableFuture<>();
    thenApply(x -> f.apply(x).toCompletableFuture()).whenComplete((inner, e) -> {
      if (e != null)
        next.completeExceptionally(e);
      else
        inner.whenDone(() -> next.settleWith(inner::result));
    });
    return next;
  }
  public <U, V> CompletableFuture<V> thenCombine(
      CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) {
    return thenCompose(a -> other.toCompletableFuture().<V>thenApply(b -> f.apply(a, b)));
  }
  public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> f) {
    return then(() -> f.apply(value, failure));
  }
  public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> f) {
    return then(() -> failure == null ? value : f.apply(failure));
  }
  public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
    return then(() -> {
      action.accept(value, failure);
      return result();
    });
  }
}
