- id: fault-xid31
  objectives: [5.1]
  stem: >-
    One user's job logs Xid 31 on five different nodes in a week. Other jobs run on the same GPUs without errors, and
    diagnostics pass. What is the most likely cause?
  choices:
    - wrong: A Fabric Manager version that does not match
      why: That stops every CUDA job on the node from starting.
    - right: An illegal memory access in the job's code
      why: The fault follows the program, and Xid 31 is a GPU memory page fault.
    - wrong: A PCIe link that drops under load
      why: A lost link gives Xid 79.
    - wrong: Worn memory on the GPUs of those five nodes
      why: Memory faults give ECC events, and would affect other jobs.
  source: NVIDIA's Xid catalog, as GPUd reproduces it

- id: fault-xid-match
  objectives: [5.1]
  type: matching
  stem: Match each Xid code with what it reports.
  pairs:
    - left: 48
      right: A double-bit ECC error
    - left: 64
      right: A failure to remap a memory row
    - left: 74
      right: An NVLink error
    - left: 79
      right: A GPU that is no longer reachable over PCIe
  explanation: >-
    Codes 48 and 64 concern GPU memory, 74 the links between GPUs and switches, and 79 the connection to the host.
  source: NVIDIA's Xid catalog, as GPUd reproduces it

- id: fault-card-not-started
  objectives: [5.1]
  stem: >-
    `lspci` shows all eight compute adapters of a node, each at full speed and width. `ibstat` lists only seven. Where
    do you look next?
  choices:
    - right: At the `mlx5_core` lines in the kernel log
      why: The card is on the bus, and the driver has not started it. The log says why.
    - wrong: At the cable and the far port of the eighth
      why: An adapter with no link is still listed, as Down and Polling.
    - wrong: At the subnet manager's log of its last sweep
      why: A port that no manager has configured is still listed, as Initializing.
    - wrong: At the seating of the eighth in its riser
      why: It has trained at full speed and width, which a badly seated card would seldom do.

- id: fault-timeline
  objectives: [5.1]
  stem: |
    A node's logs show these events:

    | Time | Event |
    | --- | --- |
    | 02:10 | Fan 6 below its lower critical threshold |
    | 02:11 | The other fans at full speed |
    | 02:19 | GPU 5 thermal slowdown |
    | 02:31 | Xid 79 on GPU 5 |

    What should be repaired first?
  choices:
    - wrong: GPU 5, followed by a firmware check of the tray
      why: Xid 79 says that the GPU was lost, not why. A new one would overheat too.
    - wrong: The PCIe riser or connector of GPU 5
      why: That would not explain the fan and temperature events before it.
    - wrong: The BMC, for driving the other fans too fast
      why: Speeding up the other fans is the correct response to a failed one.
    - right: Fan 6, followed by a stress test of GPU 5
      why: The first event explains the later ones. The test shows whether the GPU was harmed.

- id: fault-evidence
  objectives: [5.1]
  reserved: true
  stem: >-
    A job has just died with Xid 79, and `nvidia-smi` cannot get a handle for one GPU. The node is drained, and you
    expect to open a support case. Which order of work keeps the most evidence?
  choices:
    - right: Run `nvidia-bug-report.sh`, power-cycle, then run `dcgmi diag`
      why: The report captures the failed state, and the diagnostic needs a GPU that is back on the bus.
    - wrong: Power-cycle, run `dcgmi diag`, then run `nvidia-bug-report.sh`
      why: The report would describe a freshly started system.
    - wrong: Reload the driver, run `nvidia-bug-report.sh`, then power-cycle
      why: Reloading discards the driver's state and its volatile counts.
    - wrong: Run `dcgmi diag`, reset the GPU, then read the volatile ECC counts
      why: Neither tool can reach a GPU that is off the bus, and volatile counts do not last.
  source: NVIDIA RMA Process

- id: fault-four-at-once
  objectives: [5.1]
  reserved: true
  stem: >-
    GPUs 4 to 7 of a node all log Xid 79 in the same second, and the compute adapters beside them disappear too.
    Temperatures were normal, and GPUs 0 to 3 are fine. What do you suspect first?
  choices:
    - wrong: Four GPUs from one bad batch
      why: Separate parts do not fail in the same second, and that would not explain the adapters.
    - wrong: An illegal memory access in the job
      why: That gives Xid 13 or 31, and removes nothing from the bus.
    - right: The PCIe path or the power that they share
      why: Devices that vanish together point to what is above or behind all of them.
    - wrong: One of the NVSwitch chips on the baseboard
      why: Each of those serves all eight GPUs, and none of the adapters.

- id: part-index-shift
  objectives: [5.2]
  stem: After a reboot, an eight-GPU server lists GPUs 0 to 6. How do you find out which physical GPU is missing?
  choices:
    - wrong: Set `CUDA_VISIBLE_DEVICES=7` and read the error from a test program
      why: That only shows again that no index 7 exists.
    - right: Compare bus addresses and serial numbers with the saved inventory
      why: They stay with the slot and the part, whatever the numbering does.
    - wrong: Look up the slot of index 7 in the server's service manual
      why: Indexes are assigned without gaps, so the last is always the one absent.
    - wrong: Look for the GPU that has the lowest temperature in `nvidia-smi`
      why: The missing GPU is not listed at all.

- id: part-psu-feed
  objectives: [5.2]
  stem: >-
    In the same second, all four servers in a rack log `Power Supply AC lost` for supplies 1 and 2. The servers keep
    running. What has most likely failed?
  choices:
    - right: The PDU or feed that those supplies share
      why: Eight supplies do not fail together, and they report missing input.
    - wrong: Supplies 1 and 2 in each of the four servers
      why: A common time points to a common cause upstream.
    - wrong: The power distribution board of one server
      why: It could not affect the other three.
    - wrong: The BMC firmware of the four servers
      why: Independent BMCs would not invent the same event in the same second.

- id: part-swap-test
  objectives: [5.2]
  stem: >-
    An adapter's port shows a high error rate. The errors stay when you replace the cable and both transceivers, and
    when you move the link to another switch port. The old cable and transceivers run clean on another server. Which
    part is most likely faulty?
  choices:
    - wrong: The first switch port
      why: The errors continued on a different port.
    - wrong: A transceiver
      why: Both were replaced, and the old ones work elsewhere.
    - right: The adapter
      why: It is the only part that was present in every failing combination.
    - wrong: The original fiber
      why: It runs clean elsewhere, and the errors stayed without it.

- id: part-gpu-evidence
  objectives: [5.2]
  stem: Which two findings are strong evidence that a GPU itself needs to be replaced? Choose two.
  choices:
    - wrong: It logged Xid 13 once while a developer tested a new kernel
      why: That points to the code.
    - wrong: It reports a software power cap during HPL
      why: That is a healthy GPU holding its power limit.
    - right: It fails the same diagnostic after being moved to a known good slot
      why: The fault followed the part.
    - right: Its row remapper reports that a remapping failure occurred
      why: The GPU can no longer repair its memory.
    - wrong: Its PCIe link drops to a lower generation when idle
      why: That is power saving.
  source: GPU Memory Error Management, Error Recovery and Response Flags

- id: part-psu-dead
  objectives: [5.2]
  reserved: true
  stem: |
    A DGX under load shows these readings:

    | Supply | Input | Output |
    | --- | --- | --- |
    | PSU0 to PSU3 | 231 V | about 1,750 W each |
    | PSU4 | 230 V | 0 W, fault asserted |
    | PSU5 | 229 V | 1,760 W |

    Which conclusion fits?
  choices:
    - right: PSU4 itself has failed
      why: It has good input, delivers nothing and reports a fault.
    - wrong: PSU5 is overloaded
      why: It carries the same share as the others, well within its rating.
    - wrong: PSU4 is a healthy spare on standby
      why: The supplies share the load, and a healthy one asserts no fault.
    - wrong: The outlet of PSU4 is dead
      why: The supply measures 230 V at its input.

- id: part-nic-slot
  objectives: [5.2]
  reserved: true
  stem: >-
    One adapter trains at PCIe x8 in a x16 slot and logs PCIe errors. You exchange it with an identical adapter from
    another slot. The moved adapter now runs at x16, and the one that took its place trains at x8. Which part should you
    suspect?
  choices:
    - wrong: The adapter that was moved into the first slot
      why: It was healthy until it was put there.
    - wrong: The adapter that first showed the fault
      why: It works at full width in another slot.
    - right: The riser or slot where the fault was first seen
      why: The fault stayed with the position when the cards changed places.
    - wrong: The network cable attached at that position
      why: The network cable has no effect on PCIe width.
