package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Chained buckets. Programs print their maps, so the buckets and their growth give the order that java's
 * give.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  static class Node<K, V> extends SimpleEntry<K, V> {
    int hash;
    Node<K, V> next;
    Node(K key, V value) { super(key, value); }
  }
  private Node<K, V>[] table;
  private final float load;
  private int capacity, size;
  int changes;
  public HashMap() { this(16); }
  public HashMap(int capacity) { this(capacity, 0.75f); }
  public HashMap(int capacity, float load) {
    if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    this.capacity = powerOfTwo(capacity);
    this.load = load;
  }
  public HashMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }
  public static <K, V> HashMap<K, V> newHashMap(int entries) {
    return new HashMap<>((int) Math.ceil(entries / 0.75));
  }
  private static int powerOfTwo(int least) {
    return least <= 1 ? 1 : 1 << Math.min(26, 64 - Long.numberOfLeadingZeros(least - 1));
  }
  int hash(Object key) {
    int hash = key == null ? 0 : key.hashCode();
    return hash ^ hash >>> 16;
  }
  boolean same(Object key, Object other) { return key != null && key.equals(other); }

  // For LinkedHashMap.
  Node<K, V> newNode(K key, V value) { return new Node<>(key, value); }
  void added() {}
  void used(Node<K, V> node) {}
  void removed(Node<K, V> node) {}

  final Node<K, V> find(Object key) { return size == 0 ? null : find(key, hash(key)); }
  private Node<K, V> find(Object key, int hash) {
    Node<K, V> node = table[hash & capacity - 1];
    while (node != null && !(node.hash == hash && (node.key == key || same(key, node.key)))) node = node.next;
    return node;
  }
  /** Returns the length of the chain. */
  private int append(Node<K, V> node) {
    int at = node.hash & capacity - 1, length = 2;
    Node<K, V> last = table[at];
    if (last == null) {
      table[at] = node;
      return 1;
    }
    for (; last.next != null; last = last.next) length++;
    last.next = node;
    return length;
  }
  private void grow() {
    Node<K, V>[] old = table;
    table = new Node[2 * capacity];
    capacity *= 2;
    for (Node<K, V> node : old) {
      while (node != null) {
        Node<K, V> next = node.next;
        node.next = null;
        append(node);
        node = next;
      }
    }
  }
  /** merge and compute make room before they look, and put a new key first in its bucket. */
  private V update(K key, BiFunction<? super K, ? super V, ? extends V> f, boolean onlyIfAbsent) {
    if (table == null) table = new Node[capacity];
    if (size > capacity * load) grow();
    int hash = hash(key), seen = changes;
    Node<K, V> node = find(key, hash);
    V value = node == null ? null : node.value;
    if (value == null || !onlyIfAbsent) value = f.apply(key, value);
    if (seen != changes) throw new ConcurrentModificationException();
    if (value == null) {
      if (!onlyIfAbsent) remove(key);
    } else if (node != null) {
      node.value = value;
      used(node);
    } else {
      node = newNode(key, value);
      node.hash = hash;
      node.next = table[hash & capacity - 1];
      table[hash & capacity - 1] = node;
      size++;
      changes++;
      added();
    }
    return value;
  }
  public V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
    return update(key, (k, old) -> f.apply(k), true);
  }
  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) { return update(key, f, false); }
  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
    Objects.requireNonNull(value);
    return update(key, (k, old) -> old == null ? value : f.apply(old, value), false);
  }
  public int size() { return size; }
  public V get(Object key) {
    Node<K, V> node = size == 0 ? null : find(key, hash(key));
    if (node == null) return null;
    used(node);
    return node.value;
  }
  public V put(K key, V value) {
    if (table == null) table = new Node[capacity];
    int hash = hash(key);
    Node<K, V> node = find(key, hash);
    if (node != null) {
      used(node);
      return node.setValue(value);
    }
    node = newNode(key, value);
    node.hash = hash;
    if (append(node) > 8 && capacity < 64) grow();
    changes++;
    if (++size > capacity * load) grow();
    added();
    return null;
  }
  public void putAll(Map<? extends K, ? extends V> other) {
    if (other.isEmpty()) return;
    if (table == null)
      capacity = Math.max(capacity == 16 ? 1 : capacity, powerOfTwo((int) Math.ceil(other.size() / load)));
    while (table != null && other.size() > capacity * load) grow();
    super.putAll(other);
  }
  public V remove(Object key) {
    Node<K, V> node = find(key);
    if (node == null) return null;
    int at = node.hash & capacity - 1;
    if (table[at] == node) table[at] = node.next;
    for (Node<K, V> before = table[at]; before != null; before = before.next)
      if (before.next == node) before.next = node.next;
    size--;
    changes++;
    removed(node);
    return node.value;
  }
  public void clear() {
    if (size > 0) table = new Node[capacity];
    size = 0;
    changes++;
  }
  private Node<K, V> firstFrom(int at) {
    while (at < capacity && table[at] == null) at++;
    return at < capacity ? table[at] : null;
  }
  Node<K, V> first() { return size == 0 ? null : firstFrom(0); }
  Node<K, V> after(Node<K, V> node) {
    return node.next != null ? node.next : firstFrom((node.hash & capacity - 1) + 1);
  }
  public Set<Entry<K, V>> entrySet() {
    return new Walk<Node<K, V>>() {
      Node<K, V> first() { return HashMap.this.first(); }
      Node<K, V> after(Node<K, V> node) { return HashMap.this.after(node); }
      int changes() { return changes; }
    };
  }
  public Object clone() { return new HashMap<>(this); }
}
