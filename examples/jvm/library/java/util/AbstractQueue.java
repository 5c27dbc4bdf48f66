package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
  public boolean add(E e) {
    if (!offer(e)) throw new IllegalStateException("Queue full");
    return true;
  }
  public void clear() {
    while (!isEmpty()) poll();
  }
}
