package java.util.concurrent;

/** A forked task runs at once, on the thread that forks it. */
public abstract class ForkJoinTask<V> {
  private final CompletableFuture<V> outcome = new CompletableFuture<>();
  abstract V run();
  public final ForkJoinTask<V> fork() {
    if (!outcome.isDone()) outcome.complete(run());
    return this;
  }
  public final V join() { return outcome.join(); }
  public final V get() { return join(); }
  public final V invoke() { return fork().join(); }
  public static void invokeAll(ForkJoinTask<?> a, ForkJoinTask<?> b) {
    a.fork();
    b.fork();
  }
  public static void invokeAll(ForkJoinTask<?>... all) {
    for (ForkJoinTask<?> task : all) task.fork();
  }
}
