package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

public interface Condition {
  boolean await(long time, TimeUnit unit) throws InterruptedException;
  void signal();
  void signalAll();
  default void await() throws InterruptedException { await(Long.MAX_VALUE, TimeUnit.DAYS); }
  default long awaitNanos(long nanos) throws InterruptedException {
    long start = System.nanoTime();
    await(nanos, TimeUnit.NANOSECONDS);
    return nanos - (System.nanoTime() - start);
  }
  default void awaitUninterruptibly() {
    try {
      await();
    } catch (InterruptedException e) {
      awaitUninterruptibly();
      Thread.currentThread().interrupt();
    }
  }
}
