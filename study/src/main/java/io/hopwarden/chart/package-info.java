/**
 * Results as a document of headings, prose, tables and charts, and the drawing of charts as SVG. It
 * knows nothing of networks or models.
 */
package io.hopwarden.chart;
