import java.util.concurrent.*;

/** Never ends. The test looks at it from outside. */
public class Deadlock {
  static class Fork {}
  static void dine(Fork first, Fork second, CountDownLatch seated) {
    synchronized (first) {
      seated.countDown();
      while (seated.getCount() > 0) Thread.yield();
      synchronized (second) { System.out.println("impossible"); }
    }
  }
  public static void main(String[] args) throws Exception {
    Fork a = new Fork(), b = new Fork();
    var seated = new CountDownLatch(2);
    Thread[] both = {new Thread(() -> dine(a, b, seated)), new Thread(() -> dine(b, a, seated))};
    for (Thread t : both) t.start();
    Thread.sleep(200);
    System.out.println("stuck");
  }
}
