package java.util;

public class Stack<E> extends Vector<E> {
  public E push(E e) {
    add(e);
    return e;
  }
  public synchronized E peek() {
    if (isEmpty()) throw new EmptyStackException();
    return get(size() - 1);
  }
  public synchronized E pop() {
    peek();
    return remove(size() - 1);
  }
  public boolean empty() { return isEmpty(); }
  public synchronized int search(Object value) {
    int at = lastIndexOf(value);
    return at < 0 ? -1 : size() - at;
  }
}
