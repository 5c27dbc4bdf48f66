package java.util.concurrent;

import java.util.*;

public class CopyOnWriteArrayList<E> extends SynchronizedList<E> {
  public CopyOnWriteArrayList() { super(new ArrayList<>()); }
  public CopyOnWriteArrayList(Collection<? extends E> source) { super(new ArrayList<>(source)); }
  public synchronized boolean addIfAbsent(E e) { return !contains(e) && add(e); }
}
