package java.util.concurrent;

import java.util.*;

public class LinkedBlockingQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {
  private final Queue<E> queue;
  private final int capacity;
  LinkedBlockingQueue(Queue<E> queue, int capacity) {
    this.queue = queue;
    this.capacity = capacity;
  }
  public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
  public LinkedBlockingQueue(int capacity) { this(new ArrayDeque<>(), capacity); }
  public LinkedBlockingQueue(Collection<? extends E> source) {
    this();
    addAll(source);
  }
  public synchronized int size() { return queue.size(); }
  public int remainingCapacity() { return capacity - size(); }
  public synchronized E peek() { return queue.peek(); }
  public synchronized E poll() {
    notifyAll();
    return queue.poll();
  }
  public synchronized boolean offer(E e) {
    notifyAll();
    return size() < capacity && queue.offer(e);
  }
  public synchronized boolean remove(Object value) {
    notifyAll();
    return queue.remove(value);
  }
  public synchronized boolean offer(E e, long time, TimeUnit unit) throws InterruptedException {
    if (Thread.interrupted()) throw new InterruptedException();
    return unit.await(this, time, () -> size() < capacity) && offer(e);
  }
  public synchronized E poll(long time, TimeUnit unit) throws InterruptedException {
    if (Thread.interrupted()) throw new InterruptedException();
    return unit.await(this, time, () -> size() > 0) ? poll() : null;
  }
  public synchronized Iterator<E> iterator() { return new Snapshot<>(queue, this::remove); }
}
