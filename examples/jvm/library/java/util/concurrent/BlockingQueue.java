package java.util.concurrent;

import java.util.Collection;
import java.util.Queue;

public interface BlockingQueue<E> extends Queue<E> {
  boolean offer(E e, long time, TimeUnit unit) throws InterruptedException;
  E poll(long time, TimeUnit unit) throws InterruptedException;
  int remainingCapacity();
  default void put(E e) throws InterruptedException { offer(e, Long.MAX_VALUE, TimeUnit.DAYS); }
  default E take() throws InterruptedException { return poll(Long.MAX_VALUE, TimeUnit.DAYS); }
  default int drainTo(Collection<? super E> target) {
    int count = 0;
    for (E e; (e = poll()) != null; count++) target.add(e);
    return count;
  }
}
