/**
 * Text to transmissions: the traces of ns-2 and ns-3, and the event table. Routing messages are
 * handed on as the bytes that they stand for, so that each protocol's rules exist once. Uses {@code
 * capture} and {@code protocol}.
 */
package io.hopwarden.trace;
