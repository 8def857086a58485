/**
 * The detection methods by name. All but {@code evidence} judge the windows of {@code features},
 * with the models of {@code learn}, and keep their verdicts in a {@link
 * io.hopwarden.method.Docket}.
 */
package io.hopwarden.method;
