package java.util;

import java.io.Serializable;

public class HashSet<E> extends KeySet<E> implements Cloneable, Serializable {
  HashSet(HashMap<E, ?> map, Collection<? extends E> source) {
    super(map, true);
    if (source != null) addAll(source);
  }
  public HashSet() { this(16); }
  public HashSet(int capacity) { this(capacity, 0.75f); }
  public HashSet(int capacity, float load) { this(new HashMap<>(capacity, load), null); }
  public HashSet(Collection<? extends E> source) {
    this(HashMap.newHashMap(Math.max(source.size(), 12)), source);
  }
  public Object clone() { return new HashSet<>(this); }
}
