package java.util.concurrent;

public class FutureTask<V> extends CompletableFuture<V> implements Runnable {
  private final Callable<V> task;
  private Thread runner;
  public FutureTask(Callable<V> task) { this.task = task; }
  public FutureTask(Runnable task, V result) {
    this(() -> {
      task.run();
      return result;
    });
  }
  private synchronized void runBy(Thread thread) { runner = thread; }
  public void run() {
    runBy(Thread.currentThread());
    try {
      if (!isDone()) complete(task.call());
    } catch (Throwable e) {
      completeExceptionally(e);
    }
    runBy(null);
  }
  public synchronized boolean cancel(boolean interrupt) {
    if (!super.cancel(interrupt)) return false;
    if (interrupt && runner != null) runner.interrupt();
    return true;
  }
}
