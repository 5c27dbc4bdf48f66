package java.util.concurrent;

import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public final class Executors {
  private static final AtomicInteger pools = new AtomicInteger();
  private Executors() {}
  public static ThreadFactory defaultThreadFactory() {
    String prefix = "pool-" + pools.incrementAndGet() + "-thread-";
    AtomicInteger count = new AtomicInteger();
    return task -> {
      Thread thread = new Thread(task, prefix + count.incrementAndGet());
      thread.setDaemon(false);
      return thread;
    };
  }
  public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
    return new Pool(threads, factory);
  }
  public static ExecutorService newFixedThreadPool(int threads) {
    return new Pool(threads, defaultThreadFactory());
  }
  public static ExecutorService newSingleThreadExecutor() { return newFixedThreadPool(1); }
  public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
    return new Pool(1, factory);
  }
  public static ExecutorService newCachedThreadPool() { return newFixedThreadPool(Integer.MAX_VALUE); }
  public static ExecutorService newVirtualThreadPerTaskExecutor() { return newCachedThreadPool(); }
  private static final class Pool implements ExecutorService {
    final int limit;
    final ThreadFactory factory;
    final Queue<Runnable> tasks = new ArrayDeque<>();
    final Set<Thread> workers = new HashSet<>();
    boolean shut, stopped;
    int idle;
    Pool(int limit, ThreadFactory factory) {
      if (limit <= 0) throw new IllegalArgumentException();
      this.limit = limit;
      this.factory = factory;
    }
    public synchronized void execute(Runnable task) {
      if (shut) throw new RejectedExecutionException("Task " + task + " rejected from " + this);
      if (workers.size() < limit && (limit < Integer.MAX_VALUE || idle <= tasks.size()))
        hire(task);
      else
        tasks.add(task);
      notifyAll();
    }
    void hire(Runnable first) {
      Thread worker = factory.newThread(() -> {
        try {
          for (Runnable task = first; task != null; task = next()) task.run();
        } finally {
          retire();
        }
      });
      worker.start();
      workers.add(worker);
    }
    synchronized Runnable next() {
      idle++;
      TimeUnit.awaitUninterruptibly(this, () -> shut || !tasks.isEmpty());
      idle--;
      if (!stopped) Thread.interrupted();
      return tasks.poll();
    }
    synchronized void retire() {
      workers.remove(Thread.currentThread());
      if (!tasks.isEmpty()) hire(tasks.poll());
      notifyAll();
    }
    public synchronized void shutdown() {
      shut = true;
      notifyAll();
    }
    public synchronized List<Runnable> shutdownNow() {
      shutdown();
      stopped = true;
      List<Runnable> left = new ArrayList<>(tasks);
      tasks.clear();
      workers.forEach(Thread::interrupt);
      return left;
    }
    public synchronized boolean isShutdown() { return shut; }
    public synchronized boolean isTerminated() { return shut && workers.isEmpty(); }
    public synchronized boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
      return unit.await(this, time, this::isTerminated);
    }
    public synchronized void close() {
      shutdown();
      TimeUnit.awaitUninterruptibly(this, this::isTerminated);
    }
  }
}
