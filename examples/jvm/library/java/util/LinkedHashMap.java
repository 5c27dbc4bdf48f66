package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
  private static final class Link<K, V> extends Node<K, V> {
    Link<K, V> older = this, newer = this;
    Link(K key, V value) { super(key, value); }
    void moveAfter(Link<K, V> other) {
      leave();
      older = other;
      newer = other.newer;
      older.newer = newer.older = this;
    }
    void leave() {
      older.newer = newer;
      newer.older = older;
    }
  }
  private final Link<K, V> ends = new Link<>(null, null); // Closes the ring of entries.
  private boolean byAccess;
  public LinkedHashMap() {}
  public LinkedHashMap(int capacity) { super(capacity); }
  public LinkedHashMap(int capacity, float load) { super(capacity, load); }
  public LinkedHashMap(int capacity, float load, boolean byAccess) {
    super(capacity, load);
    this.byAccess = byAccess;
  }
  public LinkedHashMap(Map<? extends K, ? extends V> source) { putAll(source); }
  protected boolean removeEldestEntry(Entry<K, V> eldest) { return false; }
  Node<K, V> newNode(K key, V value) {
    Link<K, V> link = new Link<>(key, value);
    link.moveAfter(ends.older);
    return link;
  }
  void added() {
    if (removeEldestEntry(ends.newer)) remove(ends.newer.key);
  }
  void used(Node<K, V> node) {
    if (!byAccess || node == ends.older) return;
    ((Link<K, V>) node).moveAfter(ends.older);
    changes++;
  }
  void removed(Node<K, V> node) { ((Link<K, V>) node).leave(); }
  Node<K, V> first() { return after(ends); }
  Node<K, V> after(Node<K, V> node) {
    Link<K, V> next = ((Link<K, V>) node).newer;
    return next == ends ? null : next;
  }
  public void clear() {
    super.clear();
    ends.older = ends.newer = ends;
  }
  public Entry<K, V> firstEntry() { return first(); }
  public Entry<K, V> lastEntry() { return isEmpty() ? null : ends.older; }
  public V putFirst(K key, V value) {
    V old = put(key, value);
    ((Link<K, V>) find(key)).moveAfter(ends);
    return old;
  }
  public V putLast(K key, V value) {
    V old = remove(key);
    put(key, value);
    return old;
  }
  /** A copy, where java gives a view. */
  public SequencedMap<K, V> reversed() {
    LinkedHashMap<K, V> copy = new LinkedHashMap<>();
    forEach(copy::putFirst);
    return copy;
  }
  public Object clone() { return new LinkedHashMap<>(this); }
}
