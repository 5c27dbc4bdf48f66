package java.util.concurrent;

public class CountDownLatch {
  private int count;
  public CountDownLatch(int count) { this.count = count; }
  public synchronized void countDown() {
    if (count > 0 && --count == 0) notifyAll();
  }
  public synchronized long getCount() { return count; }
  public synchronized void await() throws InterruptedException {
    while (count > 0) wait();
  }
  public synchronized boolean await(long time, TimeUnit unit) throws InterruptedException {
    return unit.await(this, time, () -> count == 0);
  }
}
