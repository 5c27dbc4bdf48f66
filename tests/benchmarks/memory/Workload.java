import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Iterator;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** Workload THREADS CLASSES: starts threads, loads classes, fills the heap, and prints what the process takes. */
public class Workload {
  static final class Node {
    Node next;
    long a, b, c;
  }

  static long descend(int depth, CountDownLatch started) {
    if (depth > 0) return descend(depth - 1, started) + depth;
    started.countDown();
    while (true) LockSupport.park();
  }

  static void startThreads(int count) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(count);
    for (int i = 0; i < count; i++) {
      Thread thread = new Thread(() -> descend(200, started));
      thread.setDaemon(true);
      thread.start();
    }
    started.await();
  }

  // The JDK's own classes stand in for a program's.
  static void loadClasses(int count) throws Exception {
    Path archive = Paths.get(System.getProperty("java.home"), "lib", "rt.jar");
    boolean isJar = Files.exists(archive);
    Path root = isJar ? FileSystems.newFileSystem(archive, (ClassLoader) null).getPath("/")
                      : FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    java.lang.management.ClassLoadingMXBean loading = java.lang.management.ManagementFactory.getClassLoadingMXBean();
    for (Iterator<Path> files = Files.walk(root).iterator(); files.hasNext() && loading.getLoadedClassCount() < count; ) {
      Path file = files.next();
      if (!file.toString().endsWith(".class")) continue;
      String name = file.subpath(isJar ? 0 : 2, file.getNameCount()).toString().replace('/', '.');
      try {
        Class.forName(name.substring(0, name.length() - 6), false, Workload.class.getClassLoader()).getDeclaredMethods();
      } catch (ClassNotFoundException | LinkageError notLoadable) {
        continue;
      }
    }
  }

  // Keeps 40% of the heap alive, and replaces parts of that at random until twice the heap is allocated.
  static void churn() {
    long heap = Runtime.getRuntime().maxMemory();
    Node[] lists = new Node[(int) (heap * 4 / 10 / 48 / 256)];
    Random random = new Random(1);
    for (long i = 0; i < lists.length * 5L; i++) {
      Node head = null;
      for (int n = 0; n < 256; n++) {
        Node node = new Node();
        node.next = head;
        head = node;
      }
      lists[i < lists.length ? (int) i : random.nextInt(lists.length)] = head;
    }
    System.gc();
    if (lists[0] == null) throw new AssertionError();
  }

  public static void main(String[] arguments) throws Exception {
    startThreads(Integer.parseInt(arguments[0]));
    loadClasses(Integer.parseInt(arguments[1]));
    if (arguments.length < 3) churn();
    Files.lines(Paths.get("/proc/self/status")).forEach(System.out::println);
  }
}
