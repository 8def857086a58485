/** What a radio sends and receives, as radiotap frames for a pcap file or a detector. */
package io.hopwarden.sim.tap;
