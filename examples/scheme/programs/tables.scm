; A sieve in a vector, and a hash table keyed by identity, which must work while its keys move.

(define (primes-below limit)
  (define prime (make-vector limit #t))
  (define (cross-out n step)
    (when (< n limit)
      (vector-set! prime n #f)
      (cross-out (+ n step) step)))
  (filter (lambda (n) (and (> n 1) (vector-ref prime n) (begin (cross-out (* n n) n) #t)))
          (iota limit)))

(define buckets (make-vector 7 '()))
(define (bucket key) (modulo (eq-hash key) (vector-length buckets)))
(define (put! key value)
  (vector-set! buckets (bucket key) (cons (cons key value) (vector-ref buckets (bucket key)))))
(define (get key)
  (cdr (car (filter (lambda (entry) (eq? (car entry) key)) (vector-ref buckets (bucket key))))))

(define primes (primes-below 50))
(define keys (map (lambda (p) (list 'same)) primes))
(fold (lambda (key rest) (put! key (car rest)) (cdr rest)) primes keys)
(gc)
(print (map get keys))
