package java.util;

import java.util.function.Predicate;

/** A binary heap: no element is less than the one at (index - 1) / 2. */
public class PriorityQueue<E> extends AbstractQueue<E> {
  private final ArrayList<E> heap = new ArrayList<>();
  private final Comparator<? super E> given;
  private final Comparator<Object> order;
  public PriorityQueue(Comparator<? super E> given) {
    this.given = given;
    order = Collections.orNatural(given);
  }
  public PriorityQueue() { this(0, null); }
  public PriorityQueue(int capacity) { this(0, null); }
  public PriorityQueue(int capacity, Comparator<? super E> order) { this(order); }
  public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<E>) source); }
  public PriorityQueue(Collection<? extends E> source) {
    this(0,
        source instanceof PriorityQueue queue ? queue.given
            : source instanceof SortedSet set ? set.comparator()
                                              : null);
    heap.addAll(source);
    restore();
  }
  private void restore() {
    for (int i = size() / 2 - 1; i >= 0; i--) sink(i, heap.get(i));
  }
  private void rise(int at, E e) {
    for (; at > 0 && order.compare(e, heap.get((at - 1) / 2)) < 0; at = (at - 1) / 2)
      heap.set(at, heap.get((at - 1) / 2));
    heap.set(at, e);
  }
  private void sink(int at, E e) {
    for (int size = size(), child; (child = 2 * at + 1) < size; at = child) {
      if (child + 1 < size && order.compare(heap.get(child), heap.get(child + 1)) > 0) child++;
      if (order.compare(e, heap.get(child)) <= 0) break;
      heap.set(at, heap.get(child));
    }
    heap.set(at, e);
  }
  private E removeAt(int at) {
    E old = heap.get(at), last = heap.remove(size() - 1);
    if (at == size()) return old;
    sink(at, last);
    if (heap.get(at) == last) rise(at, last);
    return old;
  }
  public Comparator<? super E> comparator() { return given; }
  public int size() { return heap.size(); }
  public boolean offer(E e) {
    heap.add(Objects.requireNonNull(e));
    rise(size() - 1, e);
    return true;
  }
  public E peek() { return heap.isEmpty() ? null : heap.get(0); }
  public E poll() { return heap.isEmpty() ? null : removeAt(0); }
  public boolean remove(Object value) {
    int at = heap.indexOf(value);
    if (at >= 0) removeAt(at);
    return at >= 0;
  }
  public boolean removeIf(Predicate<? super E> test) {
    boolean changed = heap.removeIf(test);
    restore();
    return changed;
  }
  public Iterator<E> iterator() { return new Snapshot<>(heap, this::remove); }
}
