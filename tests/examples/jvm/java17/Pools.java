import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class Pools {
  static int guarded;
  public static void main(String[] args) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    var lock = new ReentrantLock();
    var latch = new CountDownLatch(8);
    var tally = new ConcurrentHashMap<Integer, Integer>();
    List<Future<Integer>> squares = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      int n = i;
      squares.add(pool.submit(() -> {
        lock.lock();
        try {
          guarded += n;
        } finally {
          lock.unlock();
        }
        tally.merge(n % 3, 1, Integer::sum);
        latch.countDown();
        return 100 / n;
      }));
    }
    latch.await();
    for (var f : squares) {
      try {
        System.out.print(f.get() + " ");
      } catch (ExecutionException e) {
        System.out.println(e.getMessage());
      }
    }
    System.out.println(guarded + " " + tally);
    BlockingQueue<String> queue = new ArrayBlockingQueue<>(1);
    pool.execute(() -> {
      try {
        for (String s : List.of("a", "b", "c")) queue.put(s);
      } catch (InterruptedException e) {
        System.out.println(e);
      }
    });
    System.out.println(queue.take() + queue.take() + queue.take() + queue.poll(1, TimeUnit.MILLISECONDS));
    System.out.println(CompletableFuture.supplyAsync(() -> 6, pool)
            .thenCombine(CompletableFuture.completedFuture(7), (a, b) -> a * b)
            .thenApply(n -> n / 0)
            .exceptionally(e -> e.getMessage().length())
            .get());
    pool.shutdown();
    System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));
  }
}
