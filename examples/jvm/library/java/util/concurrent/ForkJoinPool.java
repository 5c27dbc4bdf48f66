package java.util.concurrent;

public class ForkJoinPool implements AutoCloseable {
  public ForkJoinPool() {}
  public ForkJoinPool(int parallelism) {}
  public static ForkJoinPool commonPool() { return new ForkJoinPool(); }
  public <T> T invoke(ForkJoinTask<T> task) { return task.invoke(); }
  public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { return task.fork(); }
  public void shutdown() {}
  public void close() {}
}
