- id: signal-raw-ber
  objectives: [4.4]
  stem: |
    After two hours of traffic, an NDR link shows these values, and its lanes are alike:

    ```text
    Raw Physical BER       : 2E-9
    Effective Physical BER : 15E-255
    Symbol Errors          : 0
    Link Down Counter      : 0
    ```

    What is your verdict?
  choices:
    - right: Healthy, since error correction removes all the raw errors
      why: Raw errors are normal on PAM4, and none got through.
    - wrong: Faulty, since the raw rate is worse than one error in 10¹² bits
      why: A limit of that order applies after correction, not before it.
    - wrong: Unknown, since the effective counter has overflowed
      why: "`15E-255` means that no errors were counted."
    - wrong: Faulty, since the raw and effective rates should be equal
      why: They would be equal only if correction did nothing.

- id: signal-procedure
  objectives: [4.4]
  type: ordering
  stem: Installers have just finished moving cables. Put the steps of a signal quality check in order.
  steps:
    - Confirm that the connections now match the plan
    - Clear the port and physical-layer counters
    - Run traffic for a fixed time
    - Collect the counters from both ends of each link
    - Repair the links whose errors grew
  explanation: >-
    Recabling creates errors, so it must be over before the counters are cleared. Only growth over a known interval says
    anything about a link.
  source: ibdiagnet manual, PHY Diagnostics

- id: signal-xmitwait
  objectives: [4.4]
  stem: >-
    During an all-to-all test, a leaf uplink's `PortXmitWait` rises quickly. Its symbol errors, link recoveries and
    link-down count stay at zero. What does this indicate?
  choices:
    - wrong: A dirty connector on the uplink
      why: That would raise the error counters.
    - wrong: A transceiver that is overheating
      why: That would show as errors or link drops.
    - right: Congestion on the path
      why: The port is waiting for its turn to send, and the physical counters are clean.
    - wrong: A fiber with the wrong polarity
      why: The link would not have come up.

- id: signal-direction
  objectives: [4.4]
  stem: >-
    On one optical link, the switch port counts many symbol errors, and the adapter at the other end counts none. Which
    two parts are suspects? Choose two.
  choices:
    - right: The fibers that carry light toward the switch
      why: Errors are counted at the receiving end of that direction.
    - right: The transmitter in the adapter's module
      why: It sends the signal that the switch receives.
    - wrong: The transmitter in the switch's module
      why: Its signal arrives at the adapter without errors.
    - wrong: The receiver in the adapter's module
      why: It serves the direction that is clean.

- id: signal-soak-minutes
  objectives: [4.4]
  reserved: true
  stem: >-
    A contract accepts a link once 3 × 10¹⁵ bits have crossed it in one direction with no symbol error. For how many
    minutes must you watch a 400 Gb/s link after clearing its counters? Use the nominal rate.
  type: numeric
  value: 125
  tolerance: 0
  explanation: >-
    3 × 10¹⁵ ÷ (4 × 10¹¹) is 7,500 seconds. A clean report after a few minutes has too few bits behind it to show so low
    an error rate.

- id: signal-worst-link
  objectives: [4.4]
  reserved: true
  stem: Four NDR links were cleared together and then loaded for four hours. Which one needs repair first?
  choices:
    - wrong: Raw BER 1E-9, with no symbol errors and a very high `PortXmitWait`
      why: That is congestion on a clean link.
    - wrong: Raw BER 6E-10, with no symbol errors and the warmest module, at 58 °C
      why: The link is clean, and that temperature is ordinary for such a module.
    - wrong: Raw BER 3E-8, with no symbol errors and no link-down events
      why: Correction is coping easily.
    - right: Raw BER 4E-5, with 310 symbol errors and two link-down events
      why: Errors are getting past correction, and the link is dropping.

- id: cabling-swap
  objectives: [4.5]
  stem: |-
    A comparison with the plan gives this result:

    | Adapter | Planned | Found |
    | --- | --- | --- |
    | dgx09, rail 3 | leaf3 port 9 | leaf4 port 9 |
    | dgx09, rail 4 | leaf4 port 9 | leaf3 port 9 |

    Both links are active and free of errors. What happens if they are left as they are?
  choices:
    - wrong: The two adapters cannot reach the other servers at all
      why: The subnet manager finds routes between any two leaves.
    - right: Their traffic to same-rail peers crosses the spines
      why: Each is on another rail's leaf, so collectives can slow down under load. Exchange the two fibers.
    - wrong: Nothing, once the subnet manager has swept the fabric again
      why: Routing cannot put an adapter on another leaf.
    - wrong: Their links retrain at half width when they are loaded
      why: Width depends on the cable and the ports, not on which leaf they belong to.
  source: ibdiagnet manual, Topology Comparison

- id: cabling-self-compare
  objectives: [4.5]
  stem: >-
    As proof of correct cabling, a contractor ran `ibdiagnet -w built.topo` on the finished fabric, and then `ibdiagnet
    -t built.topo`, which found no differences. What does that show?
  choices:
    - wrong: That every cable is where the design puts it
      why: The design took no part in the comparison.
    - wrong: That no cable is on the wrong rail
      why: A swapped pair was written into the file as it stood, and so matches it.
    - right: That nothing changed between the runs
      why: The file describes the fabric as built, mistakes included. Compare with a file made from the plan.
    - wrong: That every planned link has come up
      why: A link that was dark in both runs is in neither list.

- id: cabling-rail-check
  objectives: [4.5]
  stem: >-
    `ibdiagnet --rail_validation` warns that one leaf has 31 adapters with one PCIe address and a single adapter with
    another. All the servers are identical. What does that mean?
  choices:
    - right: One server has a cable from the wrong adapter on this leaf
      why: On a correct rail, every adapter has the same position in its server.
    - wrong: One of the leaf's uplinks goes to the wrong spine switch
      why: The check looks at adapters, not at uplinks.
    - wrong: One adapter on this leaf has trained at a lower PCIe width
      why: Width does not change an address.
    - wrong: One adapter on this leaf has the same GUID as another
      why: GUIDs are not what this check compares.
  source: ibdiagnet manual, Rail Optimized Topology Validation

- id: cabling-lldp
  objectives: [4.5]
  stem: >-
    You have to confirm the cabling of a Spectrum-X Ethernet fabric against its plan. Which data should you compare with
    the plan?
  choices:
    - wrong: A ping between every pair of hosts
      why: Routing makes pings succeed over wrong cables too.
    - wrong: The output of `iblinkinfo`
      why: That tool discovers InfiniBand fabrics only.
    - wrong: Each port's speed and link state
      why: A cable in the wrong port can be up at full speed.
    - right: Each port's LLDP neighbor
      why: It names the device and port at the other end of the cable.

- id: cabling-speed-flags
  objectives: [4.5]
  reserved: true
  stem: >-
    Every link of an InfiniBand fabric should be 400 Gb/s NDR. Which command reports those that came up slower or
    narrower?
  choices:
    - wrong: "`ibdiagnet --ls 100 --lw 2x`"
      why: That expects split ports of 200 Gb/s.
    - wrong: "`ibdiagnet --ls 400 --lw 1x`"
      why: The speed option is for one lane, and the link has four.
    - right: "`ibdiagnet --ls 100 --lw 4x`"
      why: NDR is four lanes of 100 Gb/s, and the speed is given for one lane.
    - wrong: "`ibdiagnet --ls 50 --lw 8x`"
      why: 50 is the lane speed of HDR, and an NDR port has four lanes.
  source: ibdiagnet manual, Fabric Links Validation

- id: cabling-cvt-input
  objectives: [4.5]
  reserved: true
  stem: >-
    A team wants the Cable Validation Tool to flag wrong connections while the racks are being cabled. Which two things
    does it need? Choose two.
  choices:
    - right: A topology file that describes the intended links
      why: It is the reference for every comparison.
    - wrong: Identical servers, so that the adapters' PCIe addresses match
      why: That is what `ibdiagnet --rail_validation` relies on.
    - right: Management network access to the switches
      why: The collector gets its reports from agents there.
    - wrong: Port counters that were cleared after the last cable was moved
      why: That matters for measuring errors, not for finding neighbors.
    - wrong: A file written by `ibdiagnet -w` from the half-built fabric
      why: That records what is there, mistakes included.
  source: UFM Cable Validation Tool, Introduction
